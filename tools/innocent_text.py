"""Lists what the family setting refuses of a large body of innocent text in each language.

The text is the dialogue of ten war stories, Battle for Wesnoth's campaigns, from Debian's packages.
"""

import re
import subprocess
from collections import Counter
from pathlib import Path

import polib

from companion.api import WordFilter

FOLDER = Path("build/innocent")
CAMPAIGNS = ("did", "ei", "httt", "low", "nr", "sof", "thot", "trow", "tsg", "utbs")


def fetch():
    FOLDER.mkdir(parents=True)
    packages = [f"wesnoth-1.16-{name}" for name in CAMPAIGNS]
    subprocess.run(["apt-get", "download", "-qq", *packages], cwd=FOLDER, check=True)
    for package in FOLDER.glob("*.deb"):
        subprocess.run(["dpkg-deb", "-x", package, FOLDER], check=True)


def sentences_in(code):
    files = FOLDER.glob(f"**/{'de' if code == 'en' else code}/LC_MESSAGES/*.mo")
    entries = (entry for file in files for entry in polib.mofile(str(file)))
    texts = (entry.msgid if code == "en" else entry.msgstr for entry in entries)
    return {sentence for text in texts for sentence in re.split(r"(?<=[.!?])\s+", text)}


def main():
    if not FOLDER.exists():
        fetch()
    for code in ("en", "de", "es", "fr"):
        family, sentences = WordFilter(("en", code)), sentences_in(code)
        refused = [each for each in sentences if not family.allows(each)]
        causes = Counter(
            next((word.lower() for word in each.split() if not family.allows(word)), each)
            for each in refused
        )
        words = sum(len(each.split()) for each in sentences)
        print(f"{code}: {len(refused)} of {len(sentences)} sentences, in {words} words")
        print("   ", ", ".join(f"{word} ({count})" for word, count in causes.most_common()))


if __name__ == "__main__":
    main()
