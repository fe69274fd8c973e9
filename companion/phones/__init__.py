"""Phones at the table: who they are, what each is sent, and the network that they come by."""
