# The change in time from OLD to NEW, overall and at each point. A file loaded first defines:
#   old, new       the two names
#   threshold      in per cent
#   lines, Label   the rows; the first is the overall one
#   $data          rows of: line change low high
row_height = 20
left = 230
top = 112
width = 860
height = top + row_height * (lines + 1) + 56
heading = 'Change in CPU time from OLD to NEW'
detail = sprintf('With 99%% intervals; left is faster; the shaded band is the threshold of %g%%', threshold)
load 'style.gp'
set label 'OLD: ' . old at screen across(16), screen down(72) textcolor rgb ink
set label 'NEW: ' . new at screen across(16), screen down(92) textcolor rgb ink

stats $data using 3:4 nooutput
least = STATS_min_x < -threshold ? STATS_min_x : -threshold
most = STATS_max_y > threshold ? STATS_max_y : threshold
room = 0.04 * (most - least) + 0.01
set xrange [least - room : most + room]
set yrange [lines + 1.3 : 0.3]
set lmargin at screen across(left)
set rmargin at screen across(width - 84)
set tmargin at screen down(top)
set bmargin at screen down(height - 56)
unset ytics
set border 1 linecolor rgb '#888888'
set xtics nomirror out scale 0.5 format '%+g%%' font small_font textcolor rgb faint
set grid xtics linetype 1 linecolor rgb '#e6e6e6'
set label 'change in CPU time' at graph 0.5, screen down(height - 14) center textcolor rgb faint
set object rectangle from -threshold, graph 0 to threshold, graph 1 behind \
    fillcolor rgb '#f0f0f0' fillstyle solid noborder
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#888888'

# The overall line stands a little apart.
place(line) = line == 1 ? 1 : line + 0.6
do for [i = 1:lines] {
    set label Label[i] at screen across(left - 12), first place(i) right textcolor rgb ink \
        font (i == 1 ? panel_font : small_font)
}
# Among many lines a few miss zero by chance, so only one that clears the band gets a colour.
colour(low, high) = low > threshold ? 0xD55E00 : high < -threshold ? 0x0072B2 : 0x666666
set errorbars 0
plot $data using 2:(place($1)):3:4:(colour($3, $4)) \
         with xerrorbars pointtype 7 pointsize marker linewidth 1.6 linecolor rgb variable, \
     $data using (most + room):(place($1)):(sprintf('%+.1f', $2)) \
         with labels left offset 1.5, 0 font small_font textcolor rgb faint
