from django.dispatch import Signal

# Sent inside the transaction that saves a move or an undo. It carries `before` and `after`, the
# game as it was and is, the `move`, and `guest_id` if a guest made it.
move_saved = Signal()
