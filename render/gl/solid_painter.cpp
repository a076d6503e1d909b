#include "render/gl/solid_painter.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "assets/embedded.hpp"
#include "render/gl/surface.hpp"

namespace parsmith::render {
namespace {

unsigned buildProgram() {
  const unsigned program = glCreateProgram();
  for (const EmbeddedFile& file : embeddedShaders()) {
    const unsigned shader =
        glCreateShader(file.path.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    const char* text = file.text.data();
    const auto length = static_cast<int>(file.text.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  int linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked != 0) return program;
  std::array<char, 512> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw std::runtime_error("The graphics driver refused the 3D view's shaders: " + std::string(log.data()));
}

}  // namespace

SolidPainter::SolidPainter() : program_(buildProgram()) {
  glGenVertexArrays(1, &layout_);
  glGenBuffers(1, &buffer_);
  glGenFramebuffers(2, targets_.data());
  glGenRenderbuffers(2, samples_.data());
  glGenTextures(1, &texture_);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  const std::array offsets{offsetof(Vertex, position), offsetof(Vertex, normal), offsetof(Vertex, colour),
                           offsetof(Vertex, box), offsetof(Vertex, style)};
  for (unsigned i = 0; i < offsets.size(); ++i) {
    glEnableVertexAttribArray(i);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* offset = reinterpret_cast<const void*>(offsets[i]);
    glVertexAttribPointer(i, i < 2 ? 3 : 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
  }
  glBindVertexArray(0);
}

SolidPainter::~SolidPainter() {
  glDeleteTextures(1, &texture_);
  glDeleteRenderbuffers(2, samples_.data());
  glDeleteFramebuffers(2, targets_.data());
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &layout_);
  glDeleteProgram(program_);
}

void SolidPainter::resize(Point size) {
  size_ = size;
  glBindFramebuffer(GL_FRAMEBUFFER, targets_[0]);
  // OpenGL 3.3 promises four samples.
  for (const bool depth : {false, true}) {
    glBindRenderbuffer(GL_RENDERBUFFER, samples_[depth ? 1 : 0]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, size.x,
                                     size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                              GL_RENDERBUFFER, samples_[depth ? 1 : 0]);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, targets_[1]);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
}

void SolidPainter::draw(const SolidMesh& mesh, Colour background) const {
  glBindFramebuffer(GL_FRAMEBUFFER, targets_[0]);
  clearSurface(size_.x, size_.y, background);
  glClear(GL_DEPTH_BUFFER_BIT);
  glUseProgram(program_);
  glUniformMatrix4fv(glGetUniformLocation(program_, "view"), 1, GL_FALSE, camera_[0].data());
  glUniformMatrix4fv(glGetUniformLocation(program_, "projection"), 1, GL_FALSE, camera_[1].data());
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices.size() * sizeof(Vertex)),
               mesh.vertices.data(), GL_STREAM_DRAW);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<int>(mesh.firstDecal));

  // Decals lie in the plane of their facet, and go over one another in order.
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-1, -8);
  glDepthMask(GL_FALSE);
  glDrawArrays(GL_TRIANGLES, static_cast<int>(mesh.firstDecal),
               static_cast<int>(mesh.vertices.size() - mesh.firstDecal));
  glDepthMask(GL_TRUE);
  for (const unsigned setting : {GL_POLYGON_OFFSET_FILL, GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST})
    glDisable(setting);
  glBindVertexArray(0);

  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, targets_[1]);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

unsigned SolidPainter::paint(const Solid& solid, std::span<const Shape> marks, Point size,
                             Colour background) {
  size = {std::max(1, size.x), std::max(1, size.y)};
  SolidMesh mesh = meshOf(solid, marks);
  const std::array camera{solid.view(), solid.projection()};
  if (size == size_ && camera == camera_ && background == background_ && mesh.vertices == drawn_)
    return texture_;
  if (size != size_) resize(size);
  camera_ = camera;
  background_ = background;
  draw(mesh, background);
  drawn_ = std::move(mesh.vertices);
  return texture_;
}

}  // namespace parsmith::render
