//! The jobs that users run.
