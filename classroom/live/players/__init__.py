"""What a teacher does about one child: their place, whose play it was, and deleting it."""
