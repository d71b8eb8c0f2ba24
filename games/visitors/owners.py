"""Several browsers can be one owner, once one has used another's private link.

No row changes hands. A list, game or room keeps the browser that made it in its `owner` column,
and is found with `owner__in=same_owner(browser)`. Each browser stays a guest of its own.
"""

from django.db import transaction
from django.db.models import QuerySet

from games.models.game import new_key
from games.models.linked_browser import LinkedBrowser, same_owner


def linked_to(browser: str) -> QuerySet[LinkedBrowser]:
    return LinkedBrowser.objects.filter(browser__in=same_owner(browser)).order_by("linked_at")


def private_key(browser: str) -> str:
    return LinkedBrowser.objects.get_or_create(browser=browser)[0].key


@transaction.atomic
def link(browser: str, to: LinkedBrowser) -> None:
    """The browsers that were linked to this one already come with it."""
    own, _created = LinkedBrowser.objects.get_or_create(browser=browser)
    LinkedBrowser.objects.filter(group=own.group).update(group=to.group)


@transaction.atomic
def renew_links(browser: str) -> None:
    """Each of the owner's browsers has a link, and any of them may be the one that got out."""
    for pk in linked_to(browser).values_list("pk", flat=True):
        LinkedBrowser.objects.filter(pk=pk).update(key=new_key())


@transaction.atomic
def unlink(browser: str, other: str) -> None:
    """The other keeps what was made in it. It knows a link, so the links are renewed."""
    if linked_to(browser).filter(pk=other).exclude(pk=browser).delete()[0]:
        renew_links(browser)
