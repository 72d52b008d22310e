package dev.waybill.launcher.command;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.launcher.Plan.Secret;
import dev.waybill.launcher.Settings;
import dev.waybill.launcher.Wiring;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import java.nio.file.Path;
import java.util.function.Predicate;

/** The file {@code env}, which tells scripts and people where an installation is and how to get in. */
final class EnvFile {

    private EnvFile() {}

    static Path in(Home home) {
        return home.root().resolve("env");
    }

    static void write(Home home, Plan plan) {
        write(home, plan, part -> true);
    }

    static void write(Home home, Plan plan, Predicate<Part> reachable) {
        var env = new Settings();
        plan.parts().stream().filter(reachable).forEach(part -> describe(part, plan, env));
        env.set("WAYBILL_ADMIN_KEY", plan.secret(Secret.ADMIN_KEY))
                .set("WAYBILL_ADMIN_PASSWORD", plan.secret(Secret.ADMIN_PASSWORD));
        PrivateFiles.write(in(home), env.asLines("%s=%s"));
    }

    private static void describe(Part part, Plan plan, Settings env) {
        var endpoint = plan.endpoint(part);
        switch (part) {
            case POSTGRES ->
                env.set("WAYBILL_ORDER_DB_URL", endpoint.postgresUrl(Wiring.ORDER_DATABASE))
                        .set("WAYBILL_DELIVERY_DB_URL", endpoint.postgresUrl(Wiring.DELIVERY_DATABASE));
            case RABBITMQ -> env.set("WAYBILL_AMQP_URL", endpoint.amqpUrl());
            case REDIS -> env.set("WAYBILL_REDIS_URL", endpoint.redisUrl());
            case ORDER_SERVICE -> env.set("WAYBILL_ORDER_URL", plan.url(part));
            case DELIVERY_SERVICE -> env.set("WAYBILL_DELIVERY_URL", plan.url(part));
            case DASHBOARD -> env.set("WAYBILL_DASHBOARD_URL", plan.url(part));
            case SANDBOX -> env.set("WAYBILL_SANDBOX_URL", plan.url(part));
            case TRAFFIC -> {}
        }
    }
}
