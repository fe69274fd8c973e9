"""The game's words: names, rules, speeches and ideas."""
