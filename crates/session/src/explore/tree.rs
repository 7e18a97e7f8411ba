//! Moves and their variations, with one place among them.

/// A place in a [`Tree`]: its start, or the position after one of its moves.
pub type Place = usize;

const START: Place = 0;

#[derive(Clone, Debug, Default)]
struct Node {
    parent: Place,
    action: String,
    ply: usize,
    /// The main line first.
    children: Vec<Place>,
    /// The child that was visited last.
    visited: Option<Place>,
}

/// A piece of a tree as it is written: each move is followed by its alternatives in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// The move that leads to this place.
    Move(Place),
    /// A variation begins.
    Open,
    /// It ends.
    Close,
}

/// A tree of moves. A place keeps its number for good, even once it is cut off.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    here: Place,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], here: START }
    }
}

impl Tree {
    /// The present place.
    pub fn here(&self) -> Place {
        self.here
    }

    /// The move that leads to `place`, and its number from 1.
    pub fn move_to(&self, place: Place) -> (usize, &str) {
        (self.nodes[place].ply, &self.nodes[place].action)
    }

    /// The moves from the start to here.
    pub fn path(&self) -> Vec<&str> {
        let mut path: Vec<_> = self.ancestry().map(|place| self.move_to(place).1).collect();
        path.reverse();
        path
    }

    /// Here and every place before it but the start.
    fn ancestry(&self) -> impl Iterator<Item = Place> {
        let places = std::iter::successors(Some(self.here), |&at| Some(self.nodes[at].parent));
        places.take_while(|&place| place != START)
    }

    /// Goes on by `action`, which becomes a new variation unless it is there already.
    pub(super) fn play(&mut self, action: &str) {
        let Node { ply, children, .. } = &self.nodes[self.here];
        let (ply, new) = (ply + 1, self.nodes.len());
        let known = children.iter().copied().find(|&child| self.nodes[child].action == action);
        if known.is_none() {
            self.nodes[self.here].children.push(new);
            let (parent, action) = (self.here, action.to_owned());
            self.nodes.push(Node { parent, action, ply, ..Node::default() });
        }
        self.enter(known.unwrap_or(new));
    }

    fn enter(&mut self, place: Place) {
        let parent = self.nodes[place].parent;
        (self.nodes[parent].visited, self.here) = (Some(place), place);
    }

    /// Goes along the line that was last visited, as near to move `ply` as it reaches.
    pub(super) fn seek(&mut self, ply: usize) {
        while self.nodes[self.here].ply > ply {
            self.here = self.nodes[self.here].parent;
        }
        while let node = &self.nodes[self.here]
            && node.ply < ply
            && let Some(next) = node.visited.or(node.children.first().copied())
        {
            self.enter(next);
        }
    }

    /// Goes to a place, if it is in the tree.
    pub(super) fn go_to(&mut self, place: Place) {
        if self.tokens().contains(&Token::Move(place)) {
            self.here = place;
            self.ancestry().collect::<Vec<_>>().into_iter().rev().for_each(|at| self.enter(at));
        }
    }

    /// Goes to the next alternative of the latest move that has any, and says whether one has.
    pub(super) fn next_variation(&mut self) -> bool {
        let next = self.ancestry().find_map(|place| {
            let siblings = &self.nodes[self.nodes[place].parent].children;
            let index = siblings.iter().position(|&sibling| sibling == place)?;
            Some(siblings[(index + 1) % siblings.len()]).filter(|&next| next != place)
        });
        next.inspect(|&next| self.enter(next)).is_some()
    }

    /// Makes the moves that lead here the main line.
    pub(super) fn promote(&mut self) {
        for place in self.ancestry().collect::<Vec<_>>() {
            let parent = self.nodes[place].parent;
            self.nodes[parent].children.sort_by_key(|&child| child != place);
        }
    }

    /// Removes the latest move with all that follows it.
    pub(super) fn cut(&mut self) {
        let (cut, parent) = (self.here, self.nodes[self.here].parent);
        self.nodes[parent].children.retain(|&child| child != cut);
        self.nodes[parent].visited.take_if(|visited| *visited == cut);
        self.here = parent;
    }

    /// The whole tree in the order of writing.
    pub fn tokens(&self) -> Vec<Token> {
        // A stack in place of recursion: a game of 2048 is thousands of moves deep.
        enum Due {
            Token(Token),
            After(Place),
        }
        let (mut tokens, mut due) = (Vec::new(), vec![Due::After(START)]);
        while let Some(next) = due.pop() {
            match next {
                Due::Token(token) => tokens.push(token),
                Due::After(place) => {
                    let Some((&main, others)) = self.nodes[place].children.split_first() else {
                        continue;
                    };
                    tokens.push(Token::Move(main));
                    due.push(Due::After(main));
                    for &other in others.iter().rev() {
                        due.extend([Due::Token(Token::Close), Due::After(other)]);
                        due.extend([Token::Move(other), Token::Open].map(Due::Token));
                    }
                }
            }
        }
        tokens
    }
}
