"""Looking after the box: one service, which the owner's menu and the owner's page both call."""
