#include "core/kinds/cube/signature.hpp"

#include <string>
#include <vector>

#include "core/kinds/cube/net.hpp"

namespace parsmith::cube {

SignaturePtr signatureOf(const Level& level) {
  const Surface& surface = surfaceOf(level);
  Pattern drawing = patternOf(surface, level.layer(kTiles));
  Pattern start = startOf(level);
  // A pin holds every tile of its piece. With all four bits set, a tile looks the same however it is turned.
  Pattern pins(surface.tileCount());
  const Flags pinned = pinnedPlaces(level);
  for (int tile = 0; tile < surface.tileCount(); ++tile) pins[tile] = pinned[surface.placeOf(tile)] ? 0xF : 0;

  std::vector<parsmith::OrientedBoard> orientations;
  for (int hand = 0; hand < 2; ++hand) {
    for (const Mapping& turn : surface.turns()) {
      std::string detail;
      for (const Pattern& layer : {mapped(start, turn), mapped(pins, turn)})
        detail.append(layer.begin(), layer.end());
      orientations.push_back({std::to_string(surface.size()), mapped(drawing, turn), std::move(detail)});
    }
    for (Pattern* layer : {&drawing, &start, &pins})
      *layer = mapped(*layer, surface.mappingOf(Symmetry::MirrorLeftRight));
  }
  return signatureOfOrientations(std::move(orientations));
}

}  // namespace parsmith::cube
