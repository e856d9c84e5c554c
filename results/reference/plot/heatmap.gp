# A figure of at least 1 for each competitor on each family: its ratio to the fastest, or its work.
# The shade is logarithmic, and every cell carries
# its figure. Competitors that do not fit side by side go on in another band below.
larger(a, b) = a > b ? a : b
narrow = exists('phone')
# On a phone a family's name stands above its row, which leaves the whole width to the figures.
left = narrow ? 12 : 8 * panel_width + 30
name_height = narrow ? 20 : 0
row_height = 26 + name_height
# Names too long to head a column are listed above the map, by number.
numbered = name_width > (narrow ? 9 : 14)
characters = numbered ? 0 : name_width
do for [i = 1:solvers * panels] { characters = larger(characters, strlen(Text[i])) }
least_column = 8 * characters + 6
most_columns = larger(1, ((narrow ? 350 : 1190) - left) / least_column)
bands = (solvers + most_columns - 1) / most_columns
columns = (solvers + bands - 1) / bands
column_width = larger(least_column, ((narrow ? 350 : 560) - left) / columns)
band_height = 30 + panels * row_height
top = 62 + (numbered ? 20 * solvers : 0)
width = larger(left + columns * column_width + 8, 8 * name_width + 70)
height = top + bands * band_height + 12
load 'style.gp'

darkest = 4
do for [p = 1:panels] { darkest = larger(darkest, Highest[p]) }
set palette defined (0 '#fffbe6', 1 '#fde4a0', 2 '#f9bf6b', 3 '#ee9351')
set cbrange [0 : log(darkest)]
unset colorbox
unset tics
unset border
set margins 0, 0, 0, 0
set xrange [0 : width]
set yrange [height : cut]
set style fill solid 1 noborder

band_top(solver) = top + ((int(solver) - 1) / columns) * band_height
x_of(solver) = left + ((int(solver) - 1) % columns + 0.5) * column_width
y_of(panel, solver) = band_top(solver) + 15 + panel * row_height

do for [s = 1:solvers] {
    if (numbered) { set label sprintf('%d: ', s) . Name[s] at 16, 52 + 20 * s textcolor rgb ink }
    set label (numbered ? sprintf('%d', s) : Name[s]) at x_of(s), band_top(s) + 17 center \
        textcolor rgb ink
    do for [p = 1:panels] {
        set label label_of(p, s) at x_of(s), y_of(p, s) center front textcolor rgb ink
    }
}
do for [s = 1:solvers:columns] {
    do for [p = 1:panels] {
        if (narrow) {
            set label Panel[p] at left + 4, y_of(p, s) - 24 textcolor rgb faint
        } else {
            set label Panel[p] at left - 10, y_of(p, s) right textcolor rgb ink
        }
    }
}
plot $data using (x_of($2)):(y_of($1, $2)):(column_width / 2.0 - 1):(12):(log($4)) \
    with boxxyerror fillcolor palette
