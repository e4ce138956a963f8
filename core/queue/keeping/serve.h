// The server's side of a job that was sent over ssh.
#pragma once

namespace verbena {

/// All that `verbena-cli jobs serve` does: it answers the requests on standard input until that ends.
void serve_jobs();

} // namespace verbena
