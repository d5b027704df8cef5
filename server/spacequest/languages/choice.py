"""The languages on offer: the bundled ones, and the host's own in the data folder."""

from pathlib import Path

from attrs import frozen

from spacequest.durable import make_folder, replacing
from spacequest.engine import Refusal, listed, tr
from spacequest.engine.language import ENGLISH, Language
from spacequest.languages.catalogue import BUNDLED, CODE, parse, read, read_file


@frozen
class Languages:
    data: Path

    @property
    def folder(self) -> Path:
        return self.data / "languages"

    def own(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.po") if CODE.fullmatch(path.stem))

    def codes(self) -> list[str]:
        return list(dict.fromkeys([ENGLISH.code, *sorted(path.stem for path in BUNDLED.glob("*.po")), *self.own()]))

    def file(self, code: str) -> Path | None:
        """The host's own comes first. Without one for es-MX, es will do."""
        codes = (code, code.partition("-")[0]) if CODE.fullmatch(code) else ()
        paths = (folder / f"{each}.po" for each in codes for folder in (self.folder, BUNDLED))
        return next(filter(Path.is_file, paths), None)

    def lacking(self, codes: set[str]) -> set[str]:
        return {code for code in codes if code != ENGLISH.code and not self.file(code)}

    def named(self, code: str) -> Language:
        """English if its file has gone or cannot be read, since that must not stop a game."""
        try:
            return read_file(path, path.stat().st_mtime_ns) if (path := self.file(code)) else ENGLISH
        except (OSError, Refusal):
            return ENGLISH

    def nearest(self, wishes: str) -> Language | None:
        """To a code, or to a browser's Accept-Language, whose wishes come in order."""
        codes = self.codes()
        # Poedit often saves French as fr_FR, which will do for any French that has no file of its own.
        known = {code.partition("-")[0]: code for code in codes} | {code.lower(): code for code in codes}
        for wish in wishes.lower().replace("_", "-").split(",")[:20]:
            code = wish.partition(";")[0].strip()
            if found := known.get(code) or known.get(code.partition("-")[0]):
                return self.named(found)
        return None

    def chosen(self, code: str) -> Language:
        if not (language := self.nearest(code)):
            choice = listed(self.codes(), either=True)
            raise Refusal(tr("There is no language {code}. Choose {choice}.", code=code, choice=choice))
        return language

    def add(self, name: str, content: bytes) -> Language:
        """It goes by the code in its header, or else by the file's name, and replaces an earlier one."""
        catalogue = parse(content)
        code = (catalogue.metadata.get("Language") or Path(name).stem).replace("_", "-").replace("@", "-")
        if not CODE.fullmatch(code):
            raise Refusal(tr("That file does not say its language. In Poedit, set it under Translation → Properties."))
        if not (language := read(catalogue, code)).translations:
            raise Refusal(tr("Nothing in that file has been translated yet."))
        make_folder(self.folder)
        with replacing(self.folder / f"{code}.po") as draft:
            draft.write_bytes(content)
        return language

    def remove(self, code: str) -> None:
        if code in self.own():
            (self.folder / f"{code}.po").unlink()
