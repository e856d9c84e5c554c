# What the benchmark charts share. A chart's script sets `width` and `height`, then loads this.
#
# A NAME.data file, loaded first, defines:
#   heading, detail, quantity       titles
#   solvers, Name, Colour, Shape    the competitors, in ranked order
#   panels, Panel                   the families
#   Picture                         in some charts, N of each panel's maze-N.png, or 0 for none
#   Text                            a label for each competitor in each panel
#   Highest                         the largest value in each panel
#   name_width, panel_width         the longest names, in characters
#   $data                           rows of: panel solver side value low high
#
# `gnuplot -e` may set format to 'png', 'svg' or 'pdf', and phone to 1 for a single narrow column.
#
# Names are a user's text. They only ever go through `set label` and `set title`: a key, a tic label
# or a plot `with labels` would read escapes or % in them.
set encoding utf8
if (!exists('format')) { format = 'png' }
# A PDF is for a paper or a slide, which has a caption of its own, so its titles are cut off.
cut = format eq 'pdf' ? 58 : 0
if (format eq 'pdf') {
    set terminal pdfcairo size width / 96.0, (height - cut) / 96.0 noenhanced font 'sans-serif,13' \
        fontscale 0.5625 linewidth 0.75 pointscale 0.8 background 'white'
    marker = 0.9
}
if (format eq 'svg') {
    set terminal svg size width, height dynamic noenhanced font 'sans-serif,13' background 'white'
    marker = 0.75
}
if (format eq 'png') {
    # Drawn at one and a half times the size, to stay sharp on dense screens.
    set terminal pngcairo size 1.5 * width, 1.5 * height noenhanced font 'sans-serif,13' \
        fontscale 1.125 linewidth 1.5 pointscale 1.5 background 'white'
    marker = 0.9
}

heading_font = exists('phone') ? ',15' : ',18'
panel_font = ',15'
small_font = ',12'
ink = '#222222'
faint = '#5a5a5a'
unset key

# Layout is in pixels from the top left corner.
across(pixels) = 1.0 * pixels / width
down(pixels) = 1 - 1.0 * (pixels - cut) / (height - cut)
label_of(panel, solver) = Text[(panel - 1) * solvers + solver]

# Draws the picture of panel p's mazes, with its top left corner at x, y. Its files are at most
# 288 pixels wide and high. It is the last thing in a panel, because it resets the axes.
draw_picture = 'unset label; unset arrow; unset logscale; unset tics; unset grid;' \
    . 'set border 15 linecolor rgb "#cccccc";' \
    . 'set margins screen across(x), screen across(x + 56), screen down(y + 56), screen down(y);' \
    . 'set xrange [0:288]; set yrange [0:288];' \
    . 'plot sprintf("maze-%d.png", Picture[p]) binary filetype=png with rgbimage'

if (exists('phone')) { detail = detail[1 : strstrt(detail . ';', ';') - 1] }
if (cut == 0) {
    set label heading at screen across(16), screen down(22) font heading_font textcolor rgb ink
    set label detail at screen across(16), screen down(46) textcolor rgb faint
}
