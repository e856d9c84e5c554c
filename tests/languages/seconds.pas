{ A correct program: a breadth-first search with one state for each second. }
program seconds;
const
  down: array[0..3] of longint = (0, 1, 0, -1);
  right: array[0..3] of longint = (1, 0, -1, 0);
var
  maze: array[0..99] of string;
  queue: array[0..100000] of record row, col, time, left, before: longint end;
  rows, cols, tail, goal, i: longint;

procedure push(row, col, left, before: longint);
begin
  queue[tail].row := row; queue[tail].col := col;
  queue[tail].left := left; queue[tail].before := before;
  if before < 0 then queue[tail].time := 0 else queue[tail].time := queue[before].time + 1;
  maze[row][col + 1] := 'X';
  inc(tail)
end;

function search: longint;
var head, way, r, c: longint;
begin
  head := 0; tail := 0;
  push(0, 0, 0, -1);
  while head < tail do with queue[head] do begin
    if left > 0 then push(row, col, left - 1, head)
    else if (row = rows - 1) and (col = cols - 1) then exit(head)
    else for way := 0 to 3 do begin
      r := row + down[way]; c := col + right[way];
      if (r >= 0) and (c >= 0) and (r < rows) and (c < cols) and (maze[r][c + 1] <> 'X') then
        push(r, c, pos(maze[r][c + 1], '123456789'), head)
    end;
    inc(head)
  end;
  search := -1
end;

procedure tell(at: longint);
begin
  with queue[at] do if before >= 0 then begin
    tell(before);
    if queue[before].left > 0 then write(time, 's:FIGHT AT ')
    else write(time, 's:(', queue[before].row, ',', queue[before].col, ')->');
    writeln('(', row, ',', col, ')')
  end
end;

begin
  while not seekeof do begin
    readln(rows, cols);
    for i := 0 to rows - 1 do readln(maze[i]);
    goal := search;
    if goal < 0 then writeln('God please help our poor hero.')
    else begin
      writeln('It takes ', queue[goal].time, ' seconds to reach the target position, let me show you the way.');
      tell(goal)
    end;
    writeln('FINISH')
  end
end.
