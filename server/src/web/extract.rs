//! A request's values, as the `Posted` that forms are read from and drawn with.

use app::pages::parts::Posted;
use axum::Form;
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::extract::{FromRequest, FromRequestParts, Query, Request};
use axum::http::request::Parts;

type Pairs = Vec<(String, String)>;

/// From the query string.
pub struct Params(pub Posted);

/// From a form's body.
pub struct Submitted(pub Posted);

impl<S: Sync> FromRequestParts<S> for Params {
    type Rejection = QueryRejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, QueryRejection> {
        Ok(Self(Query::<Pairs>::try_from_uri(&parts.uri)?.0.into()))
    }
}

impl<S: Send + Sync> FromRequest<S> for Submitted {
    type Rejection = FormRejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, FormRejection> {
        Ok(Self(Form::<Pairs>::from_request(request, state).await?.0.into()))
    }
}
