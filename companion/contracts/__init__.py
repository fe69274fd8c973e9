"""What the layers agree on. Everything imports this package, and it imports none of them."""
