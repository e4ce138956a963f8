// The ranges in which a request's settings make sense.
#pragma once

#include "recipes/ranges.h"
