//! Takes what was played for one run into one of another size.

use super::{Part, Run, Workload};
use crate::base::task;
use crate::engine::{Method, map_ahead};
use crate::games::{Rules, TableName};
use std::collections::{HashMap, HashSet};

impl Run {
    /// Whether it has every combination of `saved`, and every game that has been played of that.
    pub(crate) fn includes(&self, saved: &Self) -> bool {
        let places = self.places();
        self.plays_like(saved) && saved.places().keys().all(|key| places.contains_key(key))
    }

    /// Whether it has already played every game that `saved` has.
    pub(crate) fn has_played(&self, saved: &Self) -> bool {
        let places = self.places();
        let has_caught_up = |(key, &old): (_, &usize)| {
            self.parts[places[key]].blocks_done >= saved.parts[old].blocks_done
        };
        self.includes(saved) && (self.is_finished() || saved.places().iter().all(has_caught_up))
    }

    /// Whether it would include the shard `saved`, but for the places of its combinations.
    pub(crate) fn moves_combinations_of(&self, saved: &Self) -> bool {
        let rules = HashSet::<_>::from_iter(self.places().into_keys().map(|(rules, _)| rules));
        self.plays_like(saved)
            && !self.includes(saved)
            && saved.places().keys().all(|key| rules.contains(&key.0))
    }

    fn plays_like(&self, saved: &Self) -> bool {
        let (new, old) = (&self.experiment, &saved.experiment);
        let has_its_games = match (new.method, old.method) {
            (Method::Sample { games, seed }, Method::Sample { seed: same, .. }) => {
                seed == same && games >= saved.games_reached()
            }
            (new, old) => new == old,
        };
        has_its_games
            && (self.shard, new.max_rounds, new.terms())
                == (saved.shard, old.max_rounds, old.terms())
    }

    /// The number of the last game that has been played of a sample, in any combination.
    pub(crate) fn games_reached(&self) -> u64 {
        let reached = |(combination, rules): (usize, &Rules)| {
            let Workload { games, .. } = self.workloads[combination];
            let size = rules.game().sampler(u64::MAX).games_per_block();
            let place = self.parts[combination].blocks_done.checked_sub(1)?;
            let block = self.shard.blocks_for(combination, games.div_ceil(size)).block(place);
            Some(games.min((block + 1) * size))
        };
        self.experiment.rules.iter().enumerate().filter_map(reached).max().unwrap_or(0)
    }

    /// Which blocks a shard has of a combination depends on where that stands in the sweep.
    fn key(&self, combination: usize) -> (String, u64) {
        (self.experiment.rules[combination].to_string(), combination as u64 % self.shard.count)
    }

    fn places(&self) -> HashMap<(String, u64), usize> {
        (0..self.parts.len()).map(|combination| (self.key(combination), combination)).collect()
    }

    /// `saved` is a run that this one [includes](Self::includes).
    pub(crate) fn inherit(&mut self, saved: &Self) {
        // A course that was asked for stays for as long as its games do.
        let has_same_games = self.experiment.difference_in_games(&saved.experiment).is_none();
        if has_same_games && saved.stores(TableName::Course) {
            self.request(TableName::Course);
        }
        let places = saved.places();
        let count = self.parts.len();
        task::begin("Taking over the games".into());
        let parts = map_ahead(0..count, |combination| {
            let place = places.get(&self.key(combination));
            place.map_or_else(Part::default, |&place| self.whole_blocks(saved, place))
        });
        let parts = parts.zip(1..).map(|(part, done)| {
            task::advance(f64::from(done) / count as f64);
            part
        });
        self.parts = parts.collect();
        self.follow_as_requested();
        for combination in 0..count {
            if let Some(&place) = places.get(&self.key(combination)) {
                self.solutions[combination] = saved.solutions[place].clone();
            }
        }
    }

    /// A sample's last block may stop short. If it is to go on, it is played again and taken out.
    fn whole_blocks(&self, saved: &Self, combination: usize) -> Part {
        let experiment = &saved.experiment;
        let mut part = saved.parts[combination].clone();
        if !self.stores(TableName::Course) {
            part.course.take();
        }
        let Some(place) =
            part.blocks_done.checked_sub(1).filter(|_| self.experiment.method != experiment.method)
        else {
            return part;
        };
        let job =
            super::job(experiment, &experiment.rules[combination]).expect("a sample has games");
        let block = saved.shard.blocks_for(combination, job.blocks()).block(place);
        if block + 1 == job.blocks() {
            part.remove_last_block(&*job, block, self.kernel);
        }
        part
    }
}
