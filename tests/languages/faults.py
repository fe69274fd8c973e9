"""What can be wrong with a language's catalogues."""

from string import Formatter

from companion.api.locale_folder import forms_of
from tools.catalogues import is_waiting, read, strings_of, templates


def catalogue_faults(folder, form_rules=()):
    """`form_rules` are the names of the forms that `language.toml` can make."""
    catalogues = {name: read(folder / f"{name}.po") for name in templates()}
    translated = [each for catalogue in catalogues.values() for each in catalogue if each.id]
    texts = [text for message in translated for text in strings_of(message.string)]
    forms = {"cap", *form_rules, *(name for text in texts for name in forms_of(text))}
    for name, template in templates().items():
        wanted, present = _keys(template), _keys(catalogues[name])
        yield from (f"{name}.po lacks {key}: run `make messages`" for key in wanted - present)
        yield from (f"{name}.po has a stale {key}: run `make messages`" for key in present - wanted)
    for message in translated:
        if is_waiting(message):
            yield f"missing or fuzzy: {message.id!r}"
        else:
            yield from (f"{fault}: {message.id!r}" for fault in _gap_faults(message, forms))


def _keys(catalogue):
    return {(message.context, strings_of(message.id)) for message in catalogue if message.id}


def _gap_faults(message, forms):
    """Only the last plural need have every gap, and a named form need have none."""
    english, translations = strings_of(message.id), strings_of(message.string)
    allowed = {name for text in english for name, _form in _gaps(text)}
    if message.pluralizable:
        allowed.add("n")
    try:
        used = [gap for text in translations for it in forms_of(text).values() for gap in _gaps(it)]
    except ValueError as error:
        yield str(error)
        return
    for name, form in used:
        if name not in allowed:
            yield f"there is no gap {{{name}}}"
        if "/" not in form and form.lower() not in forms:
            yield f"nothing defines the form {form!r}"
    kept = {name for name, form in _gaps(forms_of(translations[-1])[""]) if "/" not in form}
    yield from (f"{{{name}}} is left out" for name, _ in _gaps(english[-1]) if name not in kept)


def _gaps(text):
    return [(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None]
