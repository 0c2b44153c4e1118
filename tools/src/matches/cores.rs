//! Shares the machine among games that are played at once, so that no engine thinks on a busy core.

use std::sync::{Condvar, Mutex};

/// Lends cores in the order in which they are asked for, so an engine that needs them all gets its turn.
pub struct Cores {
    total: usize,
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    lent: usize,
    arrived: u64,
    served: u64,
}

/// Cores that are in use until this is dropped.
pub struct Loan<'a> {
    cores: &'a Cores,
    count: usize,
}

impl Cores {
    pub fn new(total: usize) -> Self {
        Self { total, queue: Mutex::default(), changed: Condvar::new() }
    }

    /// Waits for `wanted` cores, or for all of them if there are fewer.
    pub fn borrow(&self, wanted: usize) -> Loan<'_> {
        let count = wanted.min(self.total);
        let mut queue = self.queue.lock().unwrap();
        let ticket = queue.arrived;
        queue.arrived += 1;
        let must_wait = |queue: &mut Queue| queue.served != ticket || queue.lent + count > self.total;
        queue = self.changed.wait_while(queue, must_wait).unwrap();
        queue.served += 1;
        queue.lent += count;
        self.changed.notify_all();
        Loan { cores: self, count }
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.cores.queue.lock().unwrap().lent -= self.count;
        self.cores.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::thread;

    use super::*;

    #[test]
    fn a_wide_loan_waits_for_its_cores_and_is_not_overtaken() {
        let cores = &Cores::new(2);
        let (sender, served) = channel();
        thread::scope(|scope| {
            let first = cores.borrow(1);
            for (arrived, wanted) in [(2, 8), (3, 1)] {
                let sender = sender.clone();
                scope.spawn(move || {
                    let _loan = cores.borrow(wanted);
                    sender.send(wanted).unwrap();
                });
                while cores.queue.lock().unwrap().arrived < arrived {
                    thread::yield_now();
                }
            }
            assert_eq!(cores.queue.lock().unwrap().served, 1);
            drop(first);
        });
        assert_eq!(served.try_iter().collect::<Vec<_>>(), [8, 1]);
    }
}
