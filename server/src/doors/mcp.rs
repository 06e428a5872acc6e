//! MCP over Streamable HTTP. It keeps no sessions, so any instance can answer any request.

use std::sync::Arc;

use domain::tools::{Answer, Input, Outcome};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
    ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;

use super::{DOORS, Door};
use crate::web::App;

pub struct Handler(App);

pub fn endpoint(app: &App) -> StreamableHttpService<Handler, NeverSessionManager> {
    let hosts =
        ["localhost", "127.0.0.1", "::1"].into_iter().chain(app.service.public_url.host_str());
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_allowed_hosts(hosts)
        .with_max_request_body_bytes(crate::web::BODY_LIMIT);
    let app = app.clone();
    StreamableHttpService::new(move || Ok(Handler(app.clone())), Arc::default(), config)
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("daybreak", env!("CARGO_PKG_VERSION")))
            .with_instructions("Prices and flight status for a balloon operator. To book, give the guest booking_url: only a person can pay.")
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = DOORS.iter().map(|Door { tool, .. }| {
            let schema = json!(tool.input_schema()).as_object().cloned().unwrap_or_default();
            let hints =
                ToolAnnotations::new().read_only(tool.read_only).open_world(tool.untrusted_content);
            Tool::new(tool.name, tool.description, schema).with_annotations(hints)
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let door = Door::named(&request.name)
            .ok_or_else(|| ErrorData::invalid_params("No such tool. Call tools/list.", None))?;
        let input = Input::from_json(door.tool, &json!(request.arguments));
        let answer =
            door.answer_with_link(&self.0, input).await.unwrap_or_else(|_| Answer::unavailable());
        let content = vec![ContentBlock::text(answer.json)];
        Ok(if answer.outcome == Outcome::Ok {
            CallToolResult::success(content)
        } else {
            CallToolResult::error(content)
        }
        .into())
    }
}
