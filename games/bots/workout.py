"""A workout's questions are answered as a check-up's are."""

from games.bots.checkup import BOT as BOT
