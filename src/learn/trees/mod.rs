//! Random forests and boosted trees, which share one form once trained.

mod boosting;
mod forest;
mod grown;
mod model;
mod split;
mod walk;

pub use boosting::Boosting;
pub use forest::Forest;
pub use model::Trees;
