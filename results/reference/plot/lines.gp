# Curves, log-log, with a panel for each family. They run along the side of the maze, the highest
# cost or the length of the route. A file, or a size that is not square, has one point, and its
# competitors stand side by side.
#
# Beyond what style.gp lists, the data defines:
#   Sides, Lowest           for each panel, its number of sides and its least value
#   Covers                  for each competitor in each panel, how many lines its own lies on
#   curves_from, curves_to  the range of sides, with side_tics, those to label, and the title side_axis
#   lowest, highest         the range of values, which the panels share unless own_scales is 1
#   is_count                1 if the values are counts and not seconds, which get a small chart
larger(a, b) = a > b ? a : b
columns = panels > 6 ? 4 : panels > 4 || panels == 3 ? 3 : panels > 1 ? 2 : 1
gap = own_scales ? 62 : 22
# A picture stands before the panel's title.
indent = exists('Picture') ? 66 : 0
head = exists('Picture') ? 38 : 0
cell_width = larger(is_count ? 300 : columns == 1 ? 520 : columns == 2 ? 380 : 280, 9 * panel_width + gap + indent)
cell_height = head + (is_count ? 210 : columns == 1 ? 320 : 230)
if (exists('phone')) {
    columns = 1
    cell_width = larger(272, 9 * panel_width + 30 + indent)
    cell_height = head + 230
}
rows = (panels + columns - 1) / columns
if (columns == 1) { gap = 22 }
left = 88
entry_width = 8 * name_width + 56
width = larger(left + columns * cell_width - gap + 22, entry_width + 32)
entries_a_row = (width - 32) / entry_width
top = 68 + 24 * ((solvers + entries_a_row - 1) / entries_a_row)
height = top + rows * cell_height + 44
load 'style.gp'

do for [s = 1:solvers] {
    x = 16 + ((s - 1) % entries_a_row) * entry_width
    y = down(76 + 24 * ((s - 1) / entries_a_row))
    set arrow from screen across(x), screen y to screen across(x + 32), screen y nohead \
        linewidth 2 linecolor rgb Colour[s]
    set label '' at screen across(x + 16), screen y \
        point pointtype Shape[s] pointsize 1.2 * marker linecolor rgb Colour[s]
    set label Name[s] at screen across(x + 38), screen y textcolor rgb ink
}
set label side_axis at screen across((left + width) / 2), \
    screen down(height - 34) center textcolor rgb faint
if ((sum [i = 1:solvers * panels] Covers[i]) > 0) {
    set label 'A dashed line lies on top of another.' at screen across((left + width) / 2), \
        screen down(height - 14) center font small_font textcolor rgb faint
}
set label quantity at screen across(14), screen down((top + height - 26) / 2) center rotate by 90 \
    textcolor rgb faint

time_text(t) = is_count ? sprintf('%g', t) \
             : t < 0.999e-6 ? sprintf('%g ns', t * 1e9) : t < 0.999e-3 ? sprintf('%g µs', t * 1e6) \
             : t < 0.999 ? sprintf('%g ms', t * 1e3) : sprintf('%g s', t)
steps(span) = span > 400 ? '1' : span > 90 ? '1 3' : span > 12 ? '1 2 5' : '1 1.5 2 3 5 7'
# A line that covers others has gaps and small markers, for them to show. Flat curves are also set a
# little apart sideways; that would make a steep one look faster or slower than it is.
room = (curves_to / curves_from) ** 0.06
nudge(solver) = room ** (own_scales * (solver - (solvers + 1) / 2.0) / larger(solvers, 4))
covers(panel, solver) = Covers[(panel - 1) * solvers + solver]
set dashtype 11 (5, 5)
set dashtype 12 (2, 5)
dashes(covered) = covered == 0 ? 1 : covered == 1 ? 11 : 12

set errorbars 0.6

set multiplot
do for [p = 1:panels] {
    set logscale xy
    unset mxtics
    unset mytics
    set border 3 linecolor rgb '#888888'
    set grid xtics ytics linetype 1 linecolor rgb '#e6e6e6'
    x = left + ((p - 1) % columns) * cell_width
    y = top + ((p - 1) / columns) * cell_height
    set lmargin at screen across(x)
    set rmargin at screen across(x + cell_width - gap)
    set tmargin at screen down(y + head + 32)
    set bmargin at screen down(y + cell_height - 32)

    low = own_scales && Highest[p] > 0 ? Lowest[p] : lowest
    high = own_scales && Highest[p] > 0 ? Highest[p] : highest
    margin = larger((high / low) ** 0.05, sqrt(2.5 * low / high))
    set yrange [low / margin : high * margin]
    set ytics ('' 1e-15) nomirror out scale 0.5 font small_font textcolor rgb faint
    is_labelled = own_scales || (p - 1) % columns == 0
    do for [power = floor(log10(low / margin)) : floor(log10(high * margin))] {
        do for [step in steps(high / low)] {
            tic = step * 10.0 ** power
            set ytics add ((is_labelled ? time_text(tic) : '') tic)
        }
    }
    set xrange [curves_from / room : curves_to * room]
    set xtics ('' 1e-15) nomirror out scale 0.5 font small_font textcolor rgb faint
    if (Sides[p] > 1) {
        do for [i = 1:words(side_tics)] { set xtics add (word(side_tics, i) word(side_tics, i) + 0) }
    } else {
        set label 'one size' at graph 0.5, graph 0 center offset 0, -1.1 font small_font \
            textcolor rgb faint
    }

    set label Panel[p] at screen across(x + indent), screen down(y + head + 18) \
        font panel_font textcolor rgb ink
    remarks = 0
    do for [s = 1:solvers] {
        if (label_of(p, s) ne '') {
            set label label_of(p, s) at screen across(x + 14), \
                screen down(y + head + 44 + 15 * remarks) font small_font textcolor rgb faint front offset 0.5, 0 \
                point pointtype Shape[s] pointsize marker linecolor rgb Colour[s]
            remarks = remarks + 1
        }
    }
    abreast(solver) = curves_from * (curves_to / curves_from) ** ((solver - 0.5) / solvers)
    own(panel, solver, side) = panel != p || solver != s ? NaN \
                             : Sides[p] > 1 ? side * nudge(s) : abreast(s)
    plot for [s = solvers:1:-1] $data using (own($1, $2, $3)):4 \
             with lines linewidth 1.8 dashtype dashes(covers(p, s)) linecolor rgb Colour[s], \
         for [s = solvers:1:-1] $data using (own($1, $2, $3)):4:5:6 \
             with yerrorbars pointtype Shape[s] pointsize marker * (covers(p, s) ? 0.7 : 1) \
             linecolor rgb Colour[s]
    unset label
    unset arrow
    y = y + 6
    if (exists('Picture') && exists('draw_picture') && Picture[p] > 0) { eval draw_picture }
}
unset multiplot
