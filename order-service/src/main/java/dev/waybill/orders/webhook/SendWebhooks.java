package dev.waybill.orders.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.http.Answer;
import dev.waybill.orders.http.HttpCalls;
import dev.waybill.orders.webhook.Deliveries.Due;
import dev.waybill.orders.webhook.Deliveries.Result;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.springframework.stereotype.Component;

/** Signs and posts deliveries. A crash before a result is stored posts one again, under the same id. */
@Component
class SendWebhooks implements BatchJobHandler, AutoCloseable {

    private static final int GONE = 410;
    private static final Answer DISABLED = notSent(WebhookDelivery.WHILE_DISABLED);

    private final Deliveries deliveries;
    private final Endpoints endpoints;
    private final SigningSecrets secrets;
    private final WebhookSettings settings;
    private final HttpCalls calls;

    SendWebhooks(Deliveries deliveries, Endpoints endpoints, SigningSecrets secrets, WebhookSettings settings) {
        this.deliveries = deliveries;
        this.endpoints = endpoints;
        this.secrets = secrets;
        this.settings = settings;
        this.calls = new HttpCalls(
                "webhook", settings.allowedAddresses(), SystemDefaultDnsResolver.INSTANCE, settings.timeout());
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.ofEach(Endpoint.QUEUE_PREFIX).concurrency(2).batchSize(16);
    }

    @Override
    public Map<Long, Outcome> handle(List<Job> jobs) throws InterruptedException {
        Map<UUID, Long> jobIds = jobs.stream()
                .collect(toMap(
                        job -> StoredJson.read(job.payload(), Deliveries.Ticket.class)
                                .deliveryId(),
                        Job::id));
        Portion<Due> due = deliveries.due(jobIds.keySet());
        List<Result> results = attempt(due.rows());
        deliveries.store(results);
        Map<Long, Outcome> notDone = new HashMap<>();
        if (due.cutShort()) {
            // Those that did not fit are in the next batch.
            jobs.forEach(job -> notDone.put(job.id(), Outcome.notFor(Duration.ZERO)));
        }
        for (Result result : results) {
            if (result.nextIn() == null) {
                notDone.remove(jobIds.get(result.id()));
            } else {
                notDone.put(jobIds.get(result.id()), Outcome.notFor(result.nextIn()));
            }
        }
        return notDone;
    }

    /** They come from one queue, and so have one endpoint. */
    private List<Result> attempt(List<Due> due) throws InterruptedException {
        if (!due.stream().allMatch(Due::enabled)) {
            return due.stream()
                    .map(delivery -> new Result(delivery.id(), DISABLED, null))
                    .toList();
        }
        List<Answer> answers = post(due);
        if (answers.stream().anyMatch(answer -> answer.status() == GONE)) {
            endpoints.disable(due.get(0).endpointId(), due.get(0).url(), "It answered 410 Gone.");
        }
        return IntStream.range(0, due.size())
                .mapToObj(i -> resultOf(due.get(i), answers.get(i)))
                .toList();
    }

    /** A secret that cannot be read fails the attempt, which puts the reason where a person looks for it. */
    private List<Answer> post(List<Due> due) throws InterruptedException {
        try {
            return calls.makeAll(due.stream().map(this::requestFor).toList(), settings.timeout());
        } catch (Refusal wrongKey) {
            return Collections.nCopies(due.size(), notSent(wrongKey.problem().detail()));
        }
    }

    private static Answer notSent(String reason) {
        return new Answer(0, "", Duration.ZERO, reason, false, Duration.ZERO);
    }

    private Result resultOf(Due delivery, Answer answer) {
        if (answer.succeeded() || answer.status() == GONE || delivery.event().equals(WebhookDelivery.TEST_EVENT)) {
            return new Result(delivery.id(), answer, null);
        }
        Duration nextIn = settings.waitAfter(delivery.attempts() + 1)
                .map(wait -> Collections.max(List.of(wait, answer.retryAfter())))
                .orElse(null);
        return new Result(delivery.id(), answer, nextIn);
    }

    private HttpPost requestFor(Due delivery) {
        long now = Instant.now().getEpochSecond();
        var request = new HttpPost(delivery.url());
        request.setHeader(Webhook.UNBRANDED_MSG_ID_KEY, delivery.id());
        request.setHeader(Webhook.UNBRANDED_MSG_TIMESTAMP_KEY, now);
        request.setHeader(
                Webhook.UNBRANDED_MSG_SIGNATURE_KEY,
                secrets.openAll(delivery.secrets()).stream()
                        .map(secret -> sign(delivery, now, secret))
                        .collect(joining(" ")));
        request.setEntity(new ByteArrayEntity(delivery.body().getBytes(UTF_8), ContentType.create("application/json")));
        return request;
    }

    private static String sign(Due delivery, long time, String secret) {
        try {
            return new Webhook(secret).sign(delivery.id().toString(), time, delivery.body());
        } catch (EmptyWebhookSecretException | WebhookSigningException unusable) {
            throw new IllegalStateException("The endpoint's secret cannot sign. Rotate it.", unusable);
        }
    }

    @Override
    public void close() {
        calls.close();
    }
}
