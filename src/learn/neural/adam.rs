//! The optimiser of dense parameters.

pub struct Adam {
    first_moments: Vec<f32>,
    second_moments: Vec<f32>,
    pub steps: f32,
}

impl Adam {
    const BETA_1: f32 = 0.9;
    const BETA_2: f32 = 0.999;

    pub fn new(parameters: usize) -> Self {
        Self {
            first_moments: vec![0.0; parameters],
            second_moments: vec![0.0; parameters],
            steps: 0.0,
        }
    }

    pub fn update(&mut self, parameters: &mut [f32], gradient: &[f32], learning_rate: f32) {
        self.steps += 1.0;
        // The moments start at 0, and this corrects for that bias.
        let learning_rate = learning_rate * (1.0 - Self::BETA_2.powf(self.steps)).sqrt()
            / (1.0 - Self::BETA_1.powf(self.steps));
        let moments = self.first_moments.iter_mut().zip(&mut self.second_moments);
        for ((parameter, error), (mean, square)) in parameters.iter_mut().zip(gradient).zip(moments)
        {
            // The offset keeps an idle parameter's moments from decaying into subnormal numbers.
            let error = error + 1e-15;
            *mean += (1.0 - Self::BETA_1) * (error - *mean);
            *square += (1.0 - Self::BETA_2) * (error * error - *square);
            *parameter -= learning_rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}
