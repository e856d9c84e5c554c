# Time against the side of the maze, log-log, with a panel for each family on shared axes.
larger(a, b) = a > b ? a : b
columns = panels > 6 ? 4 : panels > 4 || panels == 3 ? 3 : panels > 1 ? 2 : 1
cell_width = larger(columns == 1 ? 620 : columns == 2 ? 380 : 280, 9 * panel_width + 30)
cell_height = columns == 1 ? 400 : 270
if (exists('phone')) {
    columns = 1
    cell_width = larger(300, 9 * panel_width + 30)
    cell_height = 230
}
rows = (panels + columns - 1) / columns
left = 88
entry_width = 8 * name_width + 70
width = larger(left + columns * cell_width, entry_width + 32)
entries_a_row = (width - 32) / entry_width
top = 68 + 24 * ((solvers + entries_a_row - 1) / entries_a_row)
height = top + rows * cell_height + 26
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
set label 'side of the maze (cells)' at screen across((left + width) / 2), \
    screen down(height - 16) center textcolor rgb faint
set label quantity at screen across(14), screen down((top + height - 26) / 2) center rotate by 90 \
    textcolor rgb faint

set logscale xy
room = (most_side / least_side) ** 0.06
set xrange [least_side / room : most_side * room]
set yrange [10 ** floor(log10(lowest / 1.05)) : 10 ** ceil(log10(highest * 1.05))]
set xtics () nomirror out scale 0.5 font small_font textcolor rgb faint
do for [side in side_tics] { set xtics add (side side + 0) }
set ytics 10 nomirror out scale 0.5, 0.25 font small_font textcolor rgb faint
set micro
set border 3 linecolor rgb '#888888'
set grid xtics ytics linetype 1 linecolor rgb '#e6e6e6'
set errorbars 0.6

set multiplot
do for [p = 1:panels] {
    x = left + ((p - 1) % columns) * cell_width
    y = top + ((p - 1) / columns) * cell_height
    set lmargin at screen across(x)
    set rmargin at screen across(x + cell_width - 22)
    set tmargin at screen down(y + 32)
    set bmargin at screen down(y + cell_height - 32)
    set format y ((p - 1) % columns == 0 ? '%.0s %cs' : '')
    set label Panel[p] at screen across(x), screen down(y + 18) font panel_font textcolor rgb ink
    remarks = 0
    do for [s = 1:solvers] {
        if (label_of(p, s) ne '') {
            set label label_of(p, s) at screen across(x + 14), screen down(y + 44 + 15 * remarks) \
                font small_font textcolor rgb faint front offset 0.5, 0 \
                point pointtype Shape[s] pointsize marker linecolor rgb Colour[s]
            remarks = remarks + 1
        }
    }
    own(panel, solver, side) = panel == p && solver == s ? side : NaN
    plot for [s = solvers:1:-1] $data using (own($1, $2, $3)):4 \
             with lines linewidth 1.6 linecolor rgb Colour[s], \
         for [s = solvers:1:-1] $data using (own($1, $2, $3)):4:5:6 \
             with yerrorbars pointtype Shape[s] pointsize marker linecolor rgb Colour[s]
    unset label
    unset arrow
}
unset multiplot
