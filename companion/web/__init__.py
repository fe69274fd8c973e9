"""The server, its guard and its limits. The pages that it serves belong to the features."""
