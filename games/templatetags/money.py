"""`{% load money %}{{ amount|money:currency }}`"""

from django import template

from games.stage.wording import figure, length_of, money

register = template.Library()
register.filter("money", money)
register.filter("figure", figure)
register.filter("length_of", lambda text, step: length_of(text, step))
