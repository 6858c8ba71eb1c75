#pragma once

#include <map>
#include <string>

#include "scenarios/loading/load.hpp"
#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// Reads times that may be random, and gives the scenario the samples of measured ones to keep.
class DistributionReader {
 public:
  DistributionReader(const ScenarioSource& source, Scenario& scenario) : source_(source), scenario_(scenario) {}

  TimeDistribution read(const Node& node);

 private:
  TimeDistribution read_measured(const Node& keys);
  TimeDistribution keep(std::vector<Time> samples, const Node& node);

  const ScenarioSource& source_;
  Scenario& scenario_;
  std::map<std::vector<std::string>, TimeDistribution> columns_;  // by file, column and unit, so that each is read once
  std::size_t samples_ = 0;
};

}  // namespace locksim::loading
