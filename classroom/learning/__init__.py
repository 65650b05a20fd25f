"""What is known of each child: their stored evidence, their history and their patterns."""
