# Turns the pack's statement into HTML for DOMjudge. It knows only the LaTeX that the statement uses.
s/&/\&amp;/g
s/</\&lt;/g
s/>/\&gt;/g
s/\\le /\&le; /g
s/\$\([^$]*\)\$/<i>\1<\/i>/g
s/\\texttt{\([^}]*\)}/<code>\1<\/code>/g
s/\\verb|\([^|]*\)|/<code>\1<\/code>/g
s/^\\problemname{\(.*\)}$/<!DOCTYPE html>\
<html lang="en">\
<meta charset="utf-8">\
<title>\1<\/title>\
<h1>\1<\/h1>/
s/^\\section\*{\(.*\)}$/<h2>\1<\/h2>/
s/^\\begin{verbatim}$/<pre>/
s/^\\end{verbatim}$/<\/pre>/
s/^\\begin{itemize}$/<ul>/
s/^\\end{itemize}$/<\/ul>/
s/^\\item /<li>/
s/^$/<p>/
