#include "core/kinds/built_in/built_in.hpp"

#include "core/kinds/chain/chain.hpp"
#include "core/kinds/clear/clear.hpp"
#include "core/kinds/cube/cube.hpp"
#include "core/kinds/gridlock/gridlock.hpp"
#include "core/kinds/heat/heat.hpp"
#include "core/kinds/klotski/klotski.hpp"
#include "core/kinds/puzzlescript/puzzlescript.hpp"
#include "core/kinds/sky/sky.hpp"
#include "core/kinds/tilt/tilt.hpp"

namespace parsmith {

Catalog builtInKinds() {
  Catalog catalog;
  for (const KindPtr& kind : {gridlock::kind(), klotski::kind(), tilt::kind(), heat::kind(), cube::kind(),
                              chain::kind(), clear::kind(), sky::kind()})
    catalog.add(kind);
  catalog.add(puzzlescript::language());
  catalog.add(puzzlescript::sokobanLanguage());
  return catalog;
}

}  // namespace parsmith
