"""Finds, in the source, words for the player that do not go through the catalogue."""

import ast
import re

from build.translations import called, message_arguments
from spades_desktop.text.catalogue import BLANK

# A capitalised word, two words, or a word beside a blank.
_WORDS = re.compile(r"^\W*[A-Z][a-z]+\b|\w[,.:;]? [A-Za-z]{2}|\} [a-z]{2}|[a-z]{2}[,:]? \{")
_MARKUP = re.compile(r"</?[a-z{]|=\"|^[MLHVCSQTAZmlhvcsqtaz\d .,{}-]*\d[\w .,{}-]*$")
# Names of programs, fonts and keys, and text that is only measured.
_NOT_WORDS = re.compile(
    r"Spades|Speech Dispatcher|Bold|Medium|Inter-{}.otf|Mm+|Tortoise|Ctrl\S*|Cmd"
)
_ENGLISH_NUMBER = re.compile(r"[,%]|\.\df")
_ENGLISH_ONLY = {"capitalize", "strftime"}
# Their arguments are for programmers and programs.
_UNSEEN = {
    "TypeVar",
    "ParamSpec",
    "Typeface",
    "Thread",
    "compile",
    "getattr",
    "log_error",
    "JobFailed",
}
_FAULTS_OF_THE_CODE = {"AssertionError", "RuntimeError", "TypeError", "NotImplementedError"}


def loose_words(tree):
    """Each fault, with its line."""
    return sorted(_faults(tree, in_function=False))


def _faults(node, in_function):
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():
            return
        case ast.FunctionDef() | ast.Lambda():
            yield from _faults(node.args, in_function)
            children, in_function = node.body if isinstance(node.body, list) else [node.body], True
        case ast.Compare() | ast.arg() | ast.Assign([ast.Name("__all__")]):
            return
        case ast.AnnAssign():
            children = [node.value] if node.value else []
        case ast.Call() if called(node) in _UNSEEN | _FAULTS_OF_THE_CODE:
            return
        case ast.Call():
            yield from ((node.lineno, fault) for fault in _faults_of_call(node, in_function))
            written = [a for a in message_arguments(node) if isinstance(a, ast.Constant)]
            if node.args and called(node) not in ("Label", "note") and _is_an_id(node.args[0]):
                written.append(node.args[0])
            written += [each for each in node.keywords if each.arg == "context"]
            children = [child for child in children if child not in written]
        case ast.Constant(str(text)) if _reads_as_words(text):
            yield node.lineno, f"not in the catalogue: {text[:50]!r}"
        case ast.JoinedStr(parts):
            text = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
            if _MARKUP.search(text):
                return
            if _reads_as_words(text):
                yield node.lineno, f"not in the catalogue: {text[:50]!r}"
            children = [part for part in parts if isinstance(part, ast.FormattedValue)]
        case ast.FormattedValue(format_spec=ast.JoinedStr([ast.Constant(spec)])):
            if _ENGLISH_NUMBER.search(spec):
                yield node.lineno, f"a number or a date in an English pattern: {spec!r}"
    for child in children:
        yield from _faults(child, in_function)


def _is_an_id(node):
    """Such as ``f"hand {index}"``, by which a control is known."""
    return re.fullmatch(r"f.[a-z_]+( \{.*\})+.", ast.unparse(node))


def _reads_as_words(text):
    return _WORDS.search(text) and not _MARKUP.search(text) and not _NOT_WORDS.fullmatch(text)


def _faults_of_call(call, in_function):
    name, arguments = called(call), message_arguments(call)
    if name in _ENGLISH_ONLY and isinstance(call.func, ast.Attribute):
        yield f"{name} knows only English"
    if name in ("_", "plural") and not in_function:
        yield "translated on import, before the language is known"
    texts = [each.value for each in arguments if isinstance(each, ast.Constant)]
    if name in ("_", "plural", "Noun", "BySide") and len(texts) < len(arguments):
        yield "a message must be written out, or no translator will see it"
    blanks = {blank["name"].lower() for text in texts for blank in BLANK.finditer(text)}
    if any(re.search(r"\{\w", BLANK.sub("", text)) for text in texts):
        yield "a blank is a plain name"
    given = {each.arg for each in call.keywords}
    given |= {"plural": {"count"}, "about": {"name"}}.get(name, set())
    if name in ("_", "plural", "about") and None not in given and blanks - given:
        yield f"nothing fills {sorted(blanks - given)}"
