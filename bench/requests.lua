-- For wrk: sends a file's requests in turn. A line is a path, or a path, a content type and a body, between tabs.
local requests, sent = {}, 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    local path, kind, body = line:match("^(.-)\t(.-)\t(.*)$")
    wrk.headers["Content-Type"] = kind
    requests[#requests + 1] = wrk.format(body and "POST" or "GET", path or line, wrk.headers, body)
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status
  print(string.format('{"answered": %d, "failed": %d, "seconds": %f}', summary.requests, failed, summary.duration / 1e6))
end
