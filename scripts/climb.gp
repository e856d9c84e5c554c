# The climb of a hunt. A file loaded first defines $data, with a line for each new record: seconds,
# and times typical. `gnuplot -e` sets format to 'png' or 'svg'.
set encoding utf8
stats $data using 1:2 nooutput
if (format eq 'png') {
    set terminal pngcairo size 900,500 font 'sans,11' noenhanced
} else {
    set terminal svg size 900,500 font 'sans,12' noenhanced background 'white'
}
set title 'Work on the worst maze so far'
set xlabel 'time spent hunting (s)'
set ylabel 'work (times a typical random maze)'
set xrange [0:STATS_max_x > 0.01 ? STATS_max_x : 0.01]
set yrange [0:1.2 * (STATS_max_y > 1 ? STATS_max_y : 1)]
set border 3
set tics nomirror
set grid linetype 1 linecolor '#e4e4e4'
set key top left horizontal reverse Left
plot $data using 1:2 with steps linewidth 2.5 linecolor '#D55E00' title 'worst so far', \
    1 dashtype 2 linewidth 1.5 linecolor '#0072B2' title 'typical random maze'
