"""What happened, in sentences that a referee can read out."""
