/* The CPU quota that a container or a service manager has set for this process. */
#ifndef ENGINE_BASE_CGROUP_H
#define ENGINE_BASE_CGROUP_H

/* The tightest quota of its control groups and their ancestors, in whole CPUs rounded up, or
 * G_MAXUINT. It reads /proc and /sys under `root`, which is "" outside tests. */
unsigned cgroup_cpus(const char *root);

#endif
