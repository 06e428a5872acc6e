// The Rust tests trust the simulators. These tests hold the simulators to the official SDKs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, type APIRequestContext } from "@playwright/test";
import { Stripe } from "stripe";

type Fields = Record<string, unknown>;
type IyzipayCall = (request: Fields, done: (error: Error | null, answer: Fields) => void) => void;

// The published types lack the refund and reporting calls, and want a card for a hosted page.
const require = createRequire(import.meta.url);
const Iyzipay: new (options: Fields) => Record<string, Record<string, IyzipayCall>> =
  require("iyzipay");
const iyzipayUtils: { calculateHmacSHA256Signature(fields: unknown[], secret: string): string } =
  require("iyzipay/lib/utils");

const IYZICO_SECRET = "simulator-secret-key";
const RETURN_URL = "https://booking.example/return";
const binaries = process.env.DAYBREAK_BIN_DIR ?? "../target/debug";

const test = base.extend<{ provider: "iyzico" | "stripe"; simulator: string }>({
  provider: ["iyzico", { option: true }],
  simulator: async ({ provider }, use) => {
    const program = path.resolve(import.meta.dirname, "..", binaries, "bank-simulator");
    const child = spawn(program, [provider, "--listen", "127.0.0.1:0"]);
    await once(child, "spawn");
    const [url] = await once(createInterface(child.stdout), "line");
    await use(String(url));
    child.kill();
  },
});

async function approve(request: APIRequestContext, page: unknown) {
  return request.post(String(page), { form: { approve: true }, maxRedirects: 0 });
}

async function ledger(request: APIRequestContext, simulator: string): Promise<Fields[]> {
  return (await (await request.get(`${simulator}/_ledger`)).json()).sessions;
}

test.describe("the iyzipay SDK", () => {
  const address = { city: "Göreme", country: "Türkiye" };
  const item = { id: "flight", name: "Flight", category1: "Flight", itemType: "VIRTUAL" };
  const form = {
    locale: "en",
    conversationId: "pay-1",
    basketId: "pay-1",
    price: "498.10",
    paidPrice: "498.10",
    currency: "EUR",
    callbackUrl: RETURN_URL,
    forceThreeDS: 1,
    buyer: {
      id: "guest-1",
      name: "İpek",
      surname: "Işık",
      identityNumber: "X1234567",
      email: "guest@example.com",
      registrationAddress: "Örnek Sk. 1",
      ip: "192.0.2.1",
      ...address,
    },
    billingAddress: { contactName: "İpek Işık", address: "Örnek Sk. 1", ...address },
    basketItems: [{ ...item, price: "498.10" }],
  };

  function client(uri: string, secretKey = IYZICO_SECRET) {
    const sdk = new Iyzipay({ uri, apiKey: "simulator-api-key", secretKey });
    return (resource: string, method: "create" | "retrieve", request: Fields) =>
      new Promise<Fields>((resolve, reject) => {
        sdk[resource]![method]!(request, (error, answer) => (error ? reject(error) : resolve(answer)));
      });
  }

  function expectSigned(answer: Fields, names: string) {
    const fields = names.split(" ").map((name) => answer[name]);
    expect(answer.signature).toBe(iyzipayUtils.calculateHmacSHA256Signature(fields, IYZICO_SECRET));
  }

  test("pays, refunds and reads the report", async ({ simulator, request }) => {
    const call = client(simulator);
    const started = await call("checkoutFormInitialize", "create", form);
    expectSigned(started, "conversationId token");

    const back = await approve(request, started.paymentPageUrl);
    expect(await back.text()).toContain(`method="post" action="${RETURN_URL}"`);
    const question = { conversationId: "pay-1", token: started.token };
    const paid = await call("checkoutForm", "retrieve", question);
    expect(paid).toMatchObject({ paymentStatus: "SUCCESS", paidPrice: 498.1, fraudStatus: 1 });
    expectSigned(paid, "paymentStatus paymentId currency basketId conversationId paidPrice price token");

    const refund = { conversationId: "r-1", paymentId: paid.paymentId, price: 124, currency: "EUR" };
    expect(await call("refundV2", "create", refund)).toMatchObject({ status: "success" });
    expect(
      await call("reportingTransactionDetails", "retrieve", { paymentConversationId: "pay-1" }),
    ).toMatchObject({ payments: [{ paymentRefundStatus: "PARTIALLY_REFUNDED" }] });
    expect(await ledger(request, simulator)).toMatchObject([
      { charged: 49810, refunded: 12400, three_d_secure: true },
    ]);
  });

  test("is refused for a wrong key, basket, amount or buyer", async ({ simulator, request }) => {
    const refusal = async (change: Fields, secret?: string) =>
      (await client(simulator, secret)("checkoutFormInitialize", "create", { ...form, ...change }))
        .errorCode;
    expect(await refusal({}, "another-secret")).toBe("1000");
    expect(await refusal({ basketItems: [{ ...item, price: "498" }] })).toBe("5062");
    expect(await refusal({ paidPrice: "498,10" })).toBe("11");
    expect(await refusal({ buyer: { ...form.buyer, surname: " " } })).toBe("11");
    expect(await ledger(request, simulator)).toEqual([]);
  });
});

function stripeClient(simulator: string) {
  const { hostname: host, port } = new URL(simulator);
  return new Stripe("simulator-stripe-key", { host, port, protocol: "http", telemetry: false });
}

function stripeOrder(minutes: number): Stripe.Checkout.SessionCreateParams {
  const price = { currency: "eur", unit_amount: 24905, product_data: { name: "Flight" } };
  return {
    mode: "payment",
    client_reference_id: "pay-1",
    customer_email: "guest@example.com",
    locale: "ko",
    success_url: RETURN_URL,
    cancel_url: RETURN_URL,
    expires_at: Math.floor(Date.now() / 1000) + minutes * 60,
    allowed_payment_method_types: ["card"],
    payment_method_options: { card: { request_three_d_secure: "any" } },
    payment_intent_data: { metadata: { reference: "pay-1" } },
    line_items: [{ quantity: 2, price_data: price }],
  };
}

test.describe("the stripe SDK", () => {
  test.use({ provider: "stripe" });

  test("pays, verifies the webhook and refunds once", async ({ simulator, request }) => {
    const stripe = stripeClient(simulator);
    const { id, url } = await stripe.checkout.sessions.create(stripeOrder(35));
    expect((await approve(request, url)).headers().location).toBe(RETURN_URL);
    const paid = await stripe.checkout.sessions.retrieve(id);
    expect(paid).toMatchObject({ payment_status: "paid", amount_total: 49810, currency: "eur" });

    const { body, signature } = await (await request.get(`${simulator}/_webhook/${id}`)).json();
    const verify = (secret: string) => stripe.webhooks.constructEvent(body, signature, secret);
    expect(verify("simulator-webhook-secret")).toMatchObject({
      type: "checkout.session.completed",
      data: { object: { id } },
    });
    expect(() => verify("another-secret")).toThrow(/No signatures found/);

    const payment_intent = String(paid.payment_intent);
    const refund = { payment_intent, amount: 12400, metadata: { reference: "r-1" } };
    const send = () => stripe.refunds.create(refund, { idempotencyKey: "r-1" });
    expect((await send()).id).toBe((await send()).id);
    expect((await stripe.refunds.list({ payment_intent, limit: 100 })).data).toMatchObject([refund]);
    expect(await ledger(request, simulator)).toMatchObject([
      { charged: 49810, refunded: 12400, three_d_secure: true },
    ]);
  });

  test("expires a checkout once", async ({ simulator }) => {
    const { sessions } = stripeClient(simulator).checkout;
    const { id } = await sessions.create(stripeOrder(35));
    expect((await sessions.expire(id)).status).toBe("expired");
    await expect(sessions.expire(id)).rejects.toMatchObject({ statusCode: 400 });
  });

  test("is refused for a bad expiry or another version", async ({ simulator }) => {
    const { sessions } = stripeClient(simulator).checkout;
    const expiry = { param: "expires_at" };
    await expect(sessions.create(stripeOrder(29))).rejects.toMatchObject(expiry);
    await expect(sessions.create(stripeOrder(24 * 60 + 1))).rejects.toMatchObject(expiry);
    await expect(
      sessions.create(stripeOrder(35), { apiVersion: "2024-06-20" }),
    ).rejects.toMatchObject({ param: "Stripe-Version" });
  });
});
