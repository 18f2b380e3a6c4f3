//! Whatever is added to a sheet, `play` gives the same game or refuses, and never a third.

use crate::sheets::{play_file, start_of};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::BTreeMap;

/// The column of a count or of labels. The players' follow, and then that of the notes.
const LEFT: usize = 0;
const PLAYERS: [usize; 2] = [1, 2];
const RIGHT: usize = 3;

/// A game in columns, as cells by their row and column. The names are in row 0.
struct Sheet {
    cells: BTreeMap<(usize, usize), String>,
    held: [Vec<&'static str>; 2],
    pieces: &'static [&'static str],
}

impl Sheet {
    fn deal(pieces: &'static [&'static str], chance: &mut Pcg64) -> Self {
        let size = chance.random_range(3..=4);
        let held = [(); 2].map(|()| Vec::from_iter(pieces.sample(chance, size).copied()));
        let mut sheet = Self { cells: BTreeMap::new(), held: held.clone(), pieces };
        for (seat, own) in held.iter().enumerate() {
            sheet.put(0, PLAYERS[seat], ["Player 1", "P2 (Eve)"][seat]);
            (1..).zip(own).for_each(|(row, piece)| sheet.put(row, PLAYERS[seat], piece));
        }
        sheet
    }

    fn put(&mut self, row: usize, column: usize, text: impl ToString) {
        self.cells.insert((row, column), text.to_string());
    }

    fn number_rows(&mut self, chance: &mut Pcg64) {
        let styles = ["1,2,3,4", "0,1,2,3", "No. 1,No. 2,No. 3,No. 4", "1st,2nd,3rd,4th"];
        let labels = styles.choose(chance).unwrap().split(',');
        (1..=self.held[0].len()).zip(labels).for_each(|(row, label)| self.put(row, LEFT, label));
    }

    fn next_row(&self) -> usize {
        1 + self.cells.keys().map(|&(row, _)| row).max().unwrap()
    }

    /// Adds something that is no part of the game.
    fn spoil(&mut self, chance: &mut Pcg64) {
        let size = self.held[0].len();
        let value = |piece: &&str| piece.parse().unwrap_or(usize::from(*piece != "T") * 13);
        let label_column = [Some(LEFT), Some(RIGHT), None].choose(chance).copied().unwrap();
        match chance.random_range(0..5) {
            // A row of sums, or of the first pieces again if it has a label to tell it by.
            0 => {
                let row = self.next_row() + chance.random_range(0..2);
                let is_sum = label_column.is_none() || chance.random();
                for (seat, own) in self.held.clone().iter().enumerate() {
                    let sum = own.iter().map(value).sum::<usize>().to_string();
                    self.put(row, PLAYERS[seat], if is_sum { &sum } else { own[0] });
                }
                label_column.inspect(|&column| self.put(row, column, "Result"));
            }
            // A column of sums.
            1 => {
                for row in 1..=size {
                    self.put(
                        row,
                        RIGHT + 1,
                        self.held.iter().map(|own| value(&own[row - 1])).sum::<usize>(),
                    );
                }
                label_column.inspect(|_| self.put(0, RIGHT + 1, "Both"));
            }
            // A second game.
            2 => {
                let first =
                    self.next_row() + usize::from(label_column.is_none() || chance.random());
                for (row, column) in
                    (first..first + size).flat_map(|row| PLAYERS.map(|own| (row, own)))
                {
                    self.put(row, column, self.pieces.choose(chance).unwrap());
                }
                label_column.inspect(|&column| self.put(first, column, "Game 2"));
            }
            3 => {
                let place =
                    (chance.random_range(0..=size + 1), chance.random_range(RIGHT..RIGHT + 3));
                self.put(place.0, place.1, self.pieces.choose(chance).unwrap());
            }
            _ => self.put(chance.random_range(0..=size), RIGHT + 2, "lucky?"),
        }
    }

    fn text(&self, layout: Layout, delimiter: &str) -> String {
        let cell = |place| self.cells.get(&layout.turn(place)).map_or("", String::as_str);
        let first = usize::from(!layout.has_names);
        let (rows, columns) = layout.turn((first..self.next_row(), 0..RIGHT + 3));
        let line =
            |row| Vec::from_iter(columns.clone().map(|column| cell((row, column)))).join(delimiter);
        Vec::from_iter(rows.map(line)).join("\n")
    }
}

#[derive(Clone, Copy)]
struct Layout {
    is_turned: bool,
    /// Without names, the players' rows are just two lines.
    has_names: bool,
}

impl Layout {
    fn turn<T>(self, (row, column): (T, T)) -> (T, T) {
        if self.is_turned { (column, row) } else { (row, column) }
    }
}

#[test]
fn nothing_that_is_added_makes_another_game() {
    let mut chance = Pcg64::seed_from_u64(7);
    let (mut refused, mut played) = (0, 0);
    let coins = &["H", "T", "H", "T", "H", "T"][..];
    let (ranks, numbers) = (&["2", "5", "9", "K", "10"][..], &["1", "0", "7", "17", "40"][..]);
    for (game, pieces) in [("coin", coins), ("cards", ranks), ("cards", numbers)].repeat(120) {
        let mut sheet = Sheet::deal(pieces, &mut chance);
        let is_turned = chance.random();
        let layout = Layout { is_turned, has_names: !is_turned || chance.random_ratio(3, 4) };
        if layout.has_names && chance.random() {
            sheet.number_rows(&mut chance);
        }
        let titles = if layout.has_names { &["", "Week 3: ours\n\n"][..] } else { &[""] };
        let title = titles.choose(&mut chance).unwrap();
        let delimiter = [",", ";", "\t"].choose(&mut chance).unwrap();
        let file_of = |sheet: &Sheet| format!("{title}{}", sheet.text(layout, delimiter));
        let plain = |start: String| start.replace(['[', ']', ' '], "").replace("10", "T");
        let expected = plain(sheet.held.each_ref().map(|own| own.concat()).join("against"));

        let file = file_of(&sheet);
        let finished = play_file(game, &file);
        assert_eq!(finished.code, Some(0), "{file}\n{}", finished.err);
        assert_eq!(plain(start_of(finished)), expected, "{file}");

        for _ in 0..chance.random_range(1..=2) {
            sheet.spoil(&mut chance);
        }
        let file = file_of(&sheet);
        let finished = play_file(game, &file);
        if finished.code == Some(2) {
            refused += 1;
        } else {
            played += 1;
            assert_eq!(plain(start_of(finished)), expected, "{file}");
        }
    }
    assert!(refused > 200 && played > 20, "{refused} refused, {played} played");
}
