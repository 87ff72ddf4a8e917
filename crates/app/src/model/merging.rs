//! What a player takes from their own record on another device.

use super::{DraftOwner, Match, Player};

impl Player {
    /// All but games and points. Nothing that this player has is replaced.
    pub fn take_progress_of(&mut self, other: &Self) {
        if self.name.is_none() {
            self.name = other.name.clone();
        }
        self.is_handed_over |= other.is_handed_over && !self.drafts.contains_key(&DraftOwner::Red);
        for (&owner, &draft) in &other.drafts {
            self.drafts.entry(owner).or_insert(draft);
        }
        for saved in &other.formations {
            self.formations.extend(saved.fit_into(&self.formations));
        }
        self.lessons_done.extend(&other.lessons_done);
        self.puzzles_solved.extend(other.puzzles_solved.iter().cloned());
        self.puzzles_helped.extend(other.puzzles_helped.iter().cloned());
        self.hidden_names.extend(other.hidden_names.iter().cloned());
    }

    /// It becomes the game in progress, or goes to the history unfinished if this player is in another.
    pub fn take_running_game(&mut self, mut theirs: Match) {
        let own = self.game.as_ref().filter(|own| own.table.is_running());
        let continues = |longer: &Match, shorter: &Match| {
            longer.seed == shorter.seed && longer.game().moves().starts_with(shorter.game().moves())
        };
        if own.is_some_and(|own| continues(own, &theirs)) {
            return;
        }
        if own.is_none_or(|own| continues(&theirs, own)) {
            theirs.id = self.next_game_id();
            self.game = Some(theirs);
        } else if theirs.has_begun() {
            theirs.id = self.next_game_id();
            self.unfiled.push(theirs);
        }
    }
}
