"""Phones that have joined a table."""


def phones(table, count):
    return [table.phone() for _each in range(count)]
