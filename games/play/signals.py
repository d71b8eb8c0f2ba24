from django.dispatch import Signal

# Sent inside the transaction that saves a move or an undo. It carries `before` and `after`, the
# game as it was and is, the `move`, and `guest_id` if a guest made it.
move_saved = Signal()

# Sent in that transaction before the save, when a puzzle of Everyone answers ends in a room. It
# carries the `game` as it will be. Its one receiver returns the teams' scores, or None.
puzzle_ended = Signal()
