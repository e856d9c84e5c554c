# One bar for each competitor, with a panel for each family. Every bar starts at zero and carries its
# own figure, because each panel has its own scale.
larger(a, b) = a > b ? a : b
least_width = panels == 1 && !exists('phone') ? 760 : 350
# A picture stands before the panel's title.
indent = exists('Picture') ? 66 : 0
head = exists('Picture') ? 38 : 0
cell_width = larger(larger(least_width, 8 * name_width + 235), 9 * panel_width + 40 + indent)
columns = panels > 4 && cell_width < 420 || panels == 3 ? 3 : panels > 1 ? 2 : 1
if (panels > 1 && columns == 2) { cell_width = larger(cell_width, exists('phone') ? 0 : 380) }
if (cell_width > 600 || exists('phone')) { columns = 1 }
cell_height = head + 44 + 34 * solvers
top = 62
width = columns * cell_width + 8
height = top + ((panels + columns - 1) / columns) * cell_height + 6
load 'style.gp'

unset tics
set style fill solid 1 noborder

set multiplot
do for [p = 1:panels] {
    x = 18 + ((p - 1) % columns) * cell_width
    y = top + ((p - 1) / columns) * cell_height
    set lmargin at screen across(x)
    set rmargin at screen across(x + cell_width - 30)
    set tmargin at screen down(y + head + 34)
    set bmargin at screen down(y + cell_height - 10)
    set border 2 linecolor rgb '#888888'
    set xrange [0 : 1.01]
    set yrange [solvers + 0.35 : 0.35]
    set label Panel[p] at screen across(x + indent), screen down(y + head + 18) \
        font panel_font textcolor rgb ink
    do for [s = 1:solvers] {
        set label Name[s] at graph 0.015, first s - 0.36 textcolor rgb ink
        set label label_of(p, s) at screen across(x + 8 * name_width + 20), first s - 0.36 textcolor rgb faint
    }
    share(value) = value / larger(Highest[p], 1e-12)
    row(panel, solver) = panel == p ? solver + 0.1 : NaN
    plot $data using (0):(row($1, $2)):(0):(share($4)):($2 - 0.08):($2 + 0.28):(Colour[int($2)]) \
             with boxxyerror linecolor rgb variable, \
         $data using (share($5)):($6 > $5 ? row($1, $2) : NaN):(share($6 - $5)):(0) \
             with vectors heads size screen 0.003, 90 fixed linewidth 1.2 linecolor rgb '#444444'
    unset label
    y = y + 6
    if (exists('Picture') && exists('draw_picture') && Picture[p] > 0) { eval draw_picture }
}
unset multiplot
