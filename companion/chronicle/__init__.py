"""The story that players take home: a web page, a PDF to print, or a card to share."""
