reports = scenarios
