from django.dispatch import Signal

# Sent inside the transaction in which guests join, are renamed or are moved. It carries `game_id`,
# the room's current game, and `browser` if only one guest has changed. When "That's me" gives a
# guest a new browser it also carries `old_browser`.
guests_changed = Signal()
