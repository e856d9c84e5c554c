# Two bars for each competitor that counts its work, with a panel for each family, all on one scale.
# In $data, column 4 is the entries queued per cell and column 5 the extra steps per cell.
larger(a, b) = a > b ? a : b
least_width = exists('phone') ? 350 : panels == 1 ? 700 : 380
cell_width = larger(larger(least_width, 8 * name_width + 290), 9 * panel_width + 40)
columns = panels > 4 || panels == 3 ? 3 : panels > 1 ? 2 : 1
if (exists('phone')) { columns = 1 }
cell_height = 44 + 36 * solvers
top = 62
width = columns * cell_width + 8
height = top + ((panels + columns - 1) / columns) * cell_height + 6
load 'style.gp'

most = 1
do for [p = 1:panels] { most = larger(most, Highest[p]) }
unset tics
set border 2 linecolor rgb '#888888'
set xrange [0 : 1.01 * most]
set yrange [solvers + 0.45 : 0.35]

set multiplot
do for [p = 1:panels] {
    x = 18 + ((p - 1) % columns) * cell_width
    y = top + ((p - 1) / columns) * cell_height
    set lmargin at screen across(x)
    set rmargin at screen across(x + cell_width - 30)
    set tmargin at screen down(y + 34)
    set bmargin at screen down(y + cell_height - 10)
    set label Panel[p] at screen across(x), screen down(y + 18) font panel_font textcolor rgb ink
    do for [s = 1:solvers] {
        set label Name[s] at graph 0.015, first s - 0.36 textcolor rgb ink
        set label label_of(p, s) at graph 1, first s - 0.36 right textcolor rgb faint
        set arrow from 1, s - 0.12 to 1, s + 0.42 nohead front linecolor rgb ink
    }
    row(panel, solver) = panel == p ? solver : NaN
    plot $data using (0):(row($1, $2)):(0):4:($2 - 0.08):($2 + 0.14):(Colour[int($2)]) \
             with boxxyerror fillstyle solid 1 noborder linecolor rgb variable, \
         $data using (0):(row($1, $2)):(0):5:($2 + 0.16):($2 + 0.38):(Colour[int($2)]) \
             with boxxyerror fillstyle solid 0.4 noborder linecolor rgb variable
    unset label
    unset arrow
}
unset multiplot
