// Calls Caffe2's compiled clean-up, which has no Python binding. Usage: caffe2_cleanup [--sync] IN OUT [IN OUT]...
#include <c10/macros/Export.h>
#include <caffe2/proto/caffe2.pb.h>
#include <fcntl.h>
#include <unistd.h>

#include <string>

namespace caffe2 {
void cleanupExternalInputsAndOutputs(NetDef* net);
}

int main(int count, char** arguments) {
  const bool sync = count > 1 && std::string(arguments[1]) == "--sync";
  for (int next = 1 + sync; next + 1 < count; next += 2) {
    caffe2::NetDef net;
    const int in = open(arguments[next], O_RDONLY);
    if (!net.ParseFromFileDescriptor(in)) return 1;
    close(in);
    caffe2::cleanupExternalInputsAndOutputs(&net);
    const int out = open(arguments[next + 1], O_WRONLY | O_CREAT | O_TRUNC, 0644);
    if (!net.SerializeToFileDescriptor(out) || (sync && fsync(out))) return 1;
    close(out);
  }
}
