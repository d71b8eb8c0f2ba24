"""`{% load money %}{{ amount|money:currency }}`"""

from django import template

from games.stage.wording import money

register = template.Library()
register.filter("money", money)
