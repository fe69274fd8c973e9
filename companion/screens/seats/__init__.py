"""People come and go: requests for a seat, the question that each puts, and the Menu's list."""
